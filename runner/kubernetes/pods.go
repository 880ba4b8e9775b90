//go:build kubernetes

package kubernetes

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/remotecommand"
	"k8s.io/streaming/pkg/httpstream"
)

// requestTimeout bounds every request but a watch and an attach.
const requestTimeout = time.Minute

// pods is the API of one namespace's pods. client-go's typed client would do,
// but it compiles in the types of every API group.
type pods struct {
	config    *rest.Config
	client    *rest.RESTClient
	params    runtime.ParameterCodec
	namespace string
}

func connect(kubeContext, namespace string) (*pods, error) {
	overrides := &clientcmd.ConfigOverrides{CurrentContext: kubeContext}
	overrides.Context.Namespace = namespace
	kubeconfig := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(clientcmd.NewDefaultClientConfigLoadingRules(), overrides)
	config, err := kubeconfig.ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, errors.New("no cluster is configured; set KUBECONFIG, as for kubectl")
	}
	if err == nil {
		namespace, _, err = kubeconfig.Namespace()
	}
	if err != nil {
		return nil, fmt.Errorf("reading the kubeconfig: %w", err)
	}

	scheme := runtime.NewScheme()
	if err := corev1.AddToScheme(scheme); err != nil {
		return nil, err
	}
	config.APIPath, config.GroupVersion = "/api", &corev1.SchemeGroupVersion
	config.NegotiatedSerializer = serializer.NewCodecFactory(scheme).WithoutConversion()
	config.UserAgent = "lab"
	config.WarningHandler = rest.NoWarnings{}
	// The default of 5 requests a second would bound a run at about one pod a second.
	config.QPS, config.Burst = 200, 400
	client, err := rest.RESTClientFor(config)
	if err != nil {
		return nil, fmt.Errorf("reading the kubeconfig: %w", err)
	}
	return &pods{config: config, client: client, params: runtime.NewParameterCodec(scheme), namespace: namespace}, nil
}

func (p *pods) request(verb string) *rest.Request {
	return p.client.Verb(verb).Namespace(p.namespace).Resource("pods")
}

func (p *pods) create(ctx context.Context, pod *corev1.Pod) error {
	return p.request(http.MethodPost).Timeout(requestTimeout).Body(pod).Do(ctx).Error()
}

func (p *pods) list(ctx context.Context, opts metav1.ListOptions) ([]corev1.Pod, error) {
	var list corev1.PodList
	if err := p.request(http.MethodGet).Timeout(requestTimeout).VersionedParams(&opts, p.params).Do(ctx).Into(&list); err != nil {
		return nil, fmt.Errorf("listing the pods in namespace %s: %w", p.namespace, err)
	}
	return list.Items, nil
}

func (p *pods) delete(ctx context.Context, name string, graceSeconds int64) error {
	opts := &metav1.DeleteOptions{GracePeriodSeconds: &graceSeconds}
	err := p.request(http.MethodDelete).Timeout(requestTimeout).Name(name).Body(opts).Do(ctx).Error()
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("deleting the pod %s: %w", name, err)
	}
	return nil
}

// await shows each state of a pod to settled, until it returns true. A pod that
// does not exist is nil.
func (p *pods) await(ctx context.Context, name string, settled func(*corev1.Pod) bool) error {
	for {
		done, err := p.follow(ctx, name, settled)
		if done {
			return nil
		}
		if apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err) {
			return err
		}
		// Watches end when an API server restarts or sheds load.
		if !sleep(ctx, time.Second) {
			return context.Cause(ctx)
		}
	}
}

func (p *pods) follow(ctx context.Context, name string, settled func(*corev1.Pod) bool) (bool, error) {
	opts := metav1.ListOptions{FieldSelector: "metadata.name=" + name}
	var list corev1.PodList
	if err := p.request(http.MethodGet).VersionedParams(&opts, p.params).Do(ctx).Into(&list); err != nil {
		return false, err
	}
	var pod *corev1.Pod
	if len(list.Items) > 0 {
		pod = &list.Items[0]
	}
	if settled(pod) {
		return true, nil
	}

	opts.Watch, opts.ResourceVersion = true, list.ResourceVersion
	changes, err := p.request(http.MethodGet).VersionedParams(&opts, p.params).Watch(ctx)
	if err != nil {
		return false, err
	}
	defer changes.Stop()
	for change := range changes.ResultChan() {
		pod, ok := change.Object.(*corev1.Pod)
		if change.Type == watch.Deleted {
			pod = nil
		}
		if ok && settled(pod) {
			return true, nil
		}
	}
	return false, nil
}

// attach relays a container's standard input and output until either side ends.
func (p *pods) attach(ctx context.Context, name, container string, in io.Reader, out io.Writer) error {
	url := p.request(http.MethodPost).Name(name).SubResource("attach").
		VersionedParams(&corev1.PodAttachOptions{Container: container, Stdin: true, Stdout: true}, p.params).URL()
	webSocket, err := remotecommand.NewWebSocketExecutor(p.config, http.MethodGet, url.String())
	if err != nil {
		return err
	}
	// Clusters before 1.30 speak only SPDY.
	spdy, err := remotecommand.NewSPDYExecutor(p.config, http.MethodPost, url)
	if err != nil {
		return err
	}
	executor, err := remotecommand.NewFallbackExecutor(webSocket, spdy, httpstream.IsUpgradeFailure)
	if err != nil {
		return err
	}
	return executor.StreamWithContext(ctx, remotecommand.StreamOptions{Stdin: in, Stdout: out})
}

// sleep reports whether the time passed before the context ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
